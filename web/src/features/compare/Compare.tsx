import { useRef, useState } from "react";
import { Dialog, Popover } from "react-aria-components";

import type { BenchReport, ChipId, Core } from "@/api/types";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Fitted } from "@/ui/plot/Fitted";
import "@/ui/popover.css";
import { Segmented } from "@/ui/Segmented";
import { Switch } from "@/ui/Switch";

import { Answer } from "./Answer";
import { Card } from "./Card";
import { CoreDetails } from "./CoreDetails";
import { CoreTable } from "./CoreTable";
import { Energy } from "./Energy";
import { filtered, NO_FILTER, rate, readBudget } from "./field";
import { Filters } from "./Filters";
import { FrontChart } from "./FrontChart";
import { InterfaceChart } from "./InterfaceChart";
import type { Subject } from "./looks";
import { useReport } from "./queries";
import { StagesChart } from "./StagesChart";
import "./Compare.css";

interface Props {
  onTry: (core: Core) => void;
}

/** The bench's results, for choosing a core. */
export function Compare(props: Props) {
  const { data: report, failureReason } = useReport();
  if (report) return <Field report={report} {...props} />;
  return failureReason ? (
    <Notice tone="danger">{failureReason.message}</Notice>
  ) : (
    <p className="note">Loading…</p>
  );
}

function Field({ report, onTry }: Props & { report: BenchReport }) {
  const [chip, setChip] = useState<ChipId>("ecp5");
  const [filter, setFilter] = useState(NO_FILTER);
  const [budget, setBudget] = useState("500");
  const [withPublished, setWithPublished] = useState(false);
  const [picked, setPicked] = useState<Subject>();
  const mark = useRef<Element>(null);

  const cores = filtered(report.cores, filter);
  const misfits = cores.filter((core) => !rate(core, chip));
  const onPick = (subject: Subject, element: Element) => {
    mark.current = element;
    setPicked(subject);
  };
  const shared = { report, chip, onPick };
  const context = {
    report,
    chip,
    onTry(core: Core) {
      setPicked(undefined);
      onTry(core);
    },
  };
  const chips = (["ice40", "ecp5"] as const).map((id) => ({ id, label: report.chips[id] }));

  return (
    <div className="compare stack">
      <header className="compare__head spread">
        <div>
          <h2>{report.cores.length} cores, one method</h2>
          <p className="note">
            From Yosys, nextpnr and simulation; no chip was measured. Pick any point or row to try
            its cipher or take its Verilog.
          </p>
        </div>
        <Segmented label="FPGA" size="large" options={chips} value={chip} onChange={setChip} />
      </header>
      <Filters report={report} filter={filter} onChange={setFilter} />
      {cores.length === 0 && (
        <div className="compare__none spread">
          <Notice tone="info">No core passes these filters.</Notice>
          <Button label="Clear the filters" onPress={() => setFilter(NO_FILTER)} />
        </div>
      )}

      {cores.length > 0 && (
        <div className="compare__lead stack">
          <Answer {...context} cores={cores} budget={budget} onBudget={setBudget} onPick={onPick} />
          <Card
            title="Area against throughput"
            note={`Up and left is better. Cores in the shade take too many LUTs. Each clock is the median of ${report.seeds.length} seeds.`}
            controls={
              <Switch
                label="Published figures"
                isSelected={withPublished}
                onChange={setWithPublished}
              />
            }
          >
            {misfits.length < cores.length && (
              <Fitted>
                {(width) => (
                  <FrontChart
                    {...shared}
                    {...{ cores, withPublished, width }}
                    budget={readBudget(budget)}
                  />
                )}
              </Fitted>
            )}
            {misfits.length > 0 && (
              <p className="note">
                Too large for this chip: {misfits.map(({ label }) => label).join("; ")}.
              </p>
            )}
          </Card>
        </div>
      )}
      {cores.length > 0 && (
        <Card
          title="Every figure"
          note={`${cores.length} of ${report.cores.length} cores. Press a heading to sort by it.`}
        >
          <CoreTable {...shared} cores={cores} />
        </Card>
      )}

      <div className="compare__pairs stack">
        <Energy report={report} cores={cores} onPick={onPick} />
        <Card
          title="SPECK48/96, stage by stage"
          note="Beside De Meyer and Ross's Figure 6. Their stages each have a key schedule, and ours share one. Their counts include FIFOs and are another tool's, at 200 MHz on a faster chip."
        >
          <Fitted>{(width) => <StagesChart {...shared} width={width} />}</Fitted>
        </Card>
        <Card
          title="The interface sets the speed"
          note="Compiled firmware on a simulated VexRiscv, from memory to memory, with the message in its cache."
        >
          <Fitted>
            {(width) => <InterfaceChart report={report} onPick={onPick} width={width} />}
          </Fitted>
        </Card>
      </div>

      {picked && (
        <Popover
          className="popover"
          triggerRef={mark}
          isOpen
          onOpenChange={() => setPicked(undefined)}
          offset={8}
        >
          <Dialog className="core-dialog" aria-label={picked.core.label}>
            <CoreDetails {...picked} {...context} />
          </Dialog>
        </Popover>
      )}
    </div>
  );
}
