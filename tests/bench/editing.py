def edited(figures, path, value):
    """A copy with one figure changed; `path` is such as `cores.0.cycles.block`."""
    whole = part = figures.model_dump()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        part = part[step]
    part[last] = value
    return type(figures).model_validate(whole)
