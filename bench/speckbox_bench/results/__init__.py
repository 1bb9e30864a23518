"""The results file that ships with the package, and what is made from it."""
