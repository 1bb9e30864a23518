"""The way of a file: from a form into a spool, through the board in pieces, out in the reply."""
