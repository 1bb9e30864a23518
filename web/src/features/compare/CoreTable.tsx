import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";

import type { BenchReport, ChipId, Core } from "@/api/types";
import { formatFigure } from "@/lib/format";
import { Glyph } from "@/ui/plot/Glyph";
import type { OnPick } from "@/ui/plot/Marks";

import { type Column, CYCLES, ELSEWHERE, ON_CHIP, type Order, sorted } from "./columns";
import { paretoFront } from "./field";
import { lookOf, type Subject } from "./looks";
import "./CoreTable.css";

interface Props {
  report: BenchReport;
  chip: ChipId;
  cores: Core[];
  onPick: OnPick<Subject>;
}

export function CoreTable({ report, chip, cores, onPick }: Props) {
  const [order, setOrder] = useState<Order>({ isDescending: false });
  const front = paretoFront(cores, chip);
  const groups = { [report.chips[chip]]: ON_CHIP, Cycles: CYCLES, "Other netlists": ELSEWHERE };
  const columns = Object.values(groups).flat();

  const heading = (column: Column | "name") => {
    const isSorted = order.column === column;
    const isDescending = isSorted
      ? !order.isDescending
      : column !== "name" && !!column.isMoreBetter;
    const title = column === "name" ? "Core" : column.title;
    const way = order.isDescending ? "descending" : "ascending";
    return (
      <th key={title} scope="col" aria-sort={isSorted ? way : undefined}>
        <Button onPress={() => setOrder({ column, isDescending })}>
          {isSorted && (order.isDescending ? <ArrowDown aria-hidden /> : <ArrowUp aria-hidden />)}
          {title}
        </Button>
      </th>
    );
  };

  const figures = (core: Core) => {
    const values = columns.map(({ read }) => read(core, chip));
    const missing = values.filter((value) => value === undefined).length;
    return values.map((value, at) =>
      value === undefined ? (
        at === values.indexOf(undefined) && (
          <td key={at} colSpan={missing} className="cores__misfit">
            Does not fit
          </td>
        )
      ) : (
        <td key={at}>{formatFigure(value)}</td>
      ),
    );
  };

  return (
    <div className="cores">
      <table aria-label="Cores">
        <thead>
          <tr>
            <td />
            {Object.entries(groups).map(([title, { length }]) => (
              <th key={title} scope="colgroup" colSpan={length}>
                <span className="legend">{title}</span>
              </th>
            ))}
          </tr>
          <tr>{["name" as const, ...columns].map(heading)}</tr>
        </thead>
        <tbody>
          {sorted(cores, chip, order).map((core) => (
            <tr key={core.id}>
              <th scope="row">
                <Button aria-haspopup="dialog" onPress={({ target }) => onPick({ core }, target)}>
                  <svg viewBox="-6 -6 12 12" aria-hidden>
                    <Glyph {...lookOf(report, core)} />
                  </svg>
                  <span>
                    {core.label}
                    {front.includes(core) && <span className="cores__front"> front</span>}
                  </span>
                </Button>
              </th>
              {figures(core)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
