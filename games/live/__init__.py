"""Websockets: the consumers, the move writer, and events between processes."""
