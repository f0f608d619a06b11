### Hints, step by step.
