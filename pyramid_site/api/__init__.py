"""The routes that draw on several applications, and the document that describes them all."""
