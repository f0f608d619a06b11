"""What bindings/generate writes from bindings/api.json."""
