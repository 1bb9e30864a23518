import { Button, Input, TextField } from "react-aria-components";

import type { Core } from "@/api/types";
import { formatFigure } from "@/lib/format";
import "@/ui/field.css";
import { FieldError } from "@/ui/FieldError";
import type { OnPick } from "@/ui/plot/Marks";

import { type Context, CoreDetails } from "./CoreDetails";
import { fastestWithin, rate, readBudget } from "./field";
import type { Subject } from "./looks";

const RUNNERS_UP = 4;

interface Props extends Context {
  cores: Core[];
  /** As it is typed. */
  budget: string;
  onBudget: (budget: string) => void;
  onPick: OnPick<Subject>;
}

/** The fastest of `cores` in so many LUTs, answered at each keystroke. */
export function Answer({ cores, budget, onBudget, onPick, ...context }: Props) {
  const { report, chip } = context;
  const luts = readBudget(budget);
  const { best, others = [], next } = luts ? fastestWithin(cores, chip, luts) : {};
  const among = cores.length < report.cores.length ? ", of those that pass the filters" : "";
  const step =
    next &&
    `${next.label}, at ${formatFigure(next[chip].area.luts)} LUTs and ${formatFigure(rate(next, chip))} Mbit/s`;

  return (
    <section className="compare__answer card stack on-package" aria-labelledby="fastest">
      <TextField
        className="field"
        aria-label="Most LUTs"
        value={budget}
        onChange={onBudget}
        isInvalid={!luts}
        validationBehavior="aria"
      >
        <h3 id="fastest">The fastest core within</h3>
        <div className="compare__budget">
          <div className="field__box">
            <Input className="field__input" inputMode="numeric" autoComplete="off" />
          </div>
          LUTs of the {report.chips[chip]}
        </div>
        <FieldError>Give a whole number of LUTs, such as 500.</FieldError>
      </TextField>
      <div role="status" aria-label="Fastest core">
        {best && <CoreDetails key={best.id} core={best} {...context} />}
        {luts && (
          <p className="compare__next">
            {best && (step ? `The next faster${among}: ${step}.` : `No core is faster${among}.`)}
            {!best &&
              (step
                ? `None is that small. The smallest${among}: ${step}.`
                : `No core fits this chip${among}.`)}
          </p>
        )}
      </div>
      {others.length > 0 && (
        <div className="compare__others">
          <h4 className="legend">Behind it</h4>
          {others.slice(0, RUNNERS_UP).map((core) => (
            <Button
              key={core.id}
              aria-haspopup="dialog"
              onPress={({ target }) => onPick({ core }, target)}
            >
              {core.label} <span>{formatFigure(rate(core, chip))} Mbit/s</span>
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
