### The principles of the opening.
