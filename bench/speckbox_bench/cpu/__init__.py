"""Schaumont and Verbauwhede's point, on a real CPU: the interface decides a system's speed."""
