import { ProgressBar } from "react-aria-components";

import { useBuildStep } from "@/api/board";
import { formatSi } from "@/lib/format";
import { Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";

import { formatDuration } from "./pace";

interface Props {
  label: string;
  cipherId: string | undefined;
  size: number;
  /** Undefined until the board has given its first bytes. */
  done?: number;
  rate?: number;
}

export function FileProgress({ label, cipherId, size, done, rate }: Props) {
  const buildStep = useBuildStep(done === undefined, cipherId);
  const figures = {
    Done: done === undefined ? "–" : formatSi(done, "B"),
    Rate: rate ? formatSi(rate, "B/s") : "–",
    "Time left": rate ? formatDuration((size - (done ?? 0)) / rate) : "–",
  };
  return (
    <div className="file__progress">
      <ProgressBar
        aria-label={label}
        value={done}
        maxValue={size || 1}
        isIndeterminate={done === undefined}
      >
        {({ percentage, valueText }) => (
          <>
            <div className="file__stage">
              <span>{label}…</span>
              <strong>{valueText}</strong>
            </div>
            <div className="file__track" data-waiting={done === undefined || undefined}>
              <div style={{ width: `${percentage ?? 0}%` }} />
            </div>
          </>
        )}
      </ProgressBar>
      {buildStep && <Notice tone="busy">{buildStep}</Notice>}
      <Facts className="file__figures" facts={figures} />
    </div>
  );
}
