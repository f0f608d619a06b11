### Endings and their methods.
