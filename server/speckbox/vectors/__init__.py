"""Files of known answers: made by a board, and checked on one."""
