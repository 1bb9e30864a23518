import { deviceName, useDevices } from "@/api/board";
import type { Device } from "@/api/types";
import { formatSi } from "@/lib/format";
import { Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";

import { Reset } from "./Reset";

const KINDS: Record<Device["kind"], string> = {
  simulator: "A simulator runs the FPGA design's own Verilog.",
  fpga: "A real FPGA runs the cipher, over a serial line.",
};

/** Each board and its state. `summary` stands in until the list has come. */
export function BoardDetails({ summary }: { summary: Device }) {
  const { data: devices = [summary] } = useDevices();
  const isAlone = devices.length === 1;
  return (
    <>
      <p>{isAlone ? KINDS[summary.kind] : `${devices.length} boards share the work.`}</p>
      {devices.map((device, index) => (
        <Board key={index} device={device} name={isAlone ? "Board" : `Board ${index + 1}`} />
      ))}
      <Reset label={isAlone ? "Reset the board" : "Reset the boards"} />
    </>
  );
}

function Board({ device, name }: { device: Device; name: string }) {
  const facts = {
    Kind: deviceName(device),
    Port: device.port,
    Line: device.baud && formatSi(device.baud, "baud"),
    Clock: device.clock_hz && formatSi(device.clock_hz, "Hz"),
    Build: device.build_id,
    Retries: device.retries,
  };

  return (
    <div className="board" role="group" aria-label={name} data-state={device.state}>
      <p className="board__name">
        <span className="board-lamp" />
        {name} <span className="note">{device.state}</span>
      </p>
      {device.state !== "ready" && device.detail && (
        <Notice tone={device.state === "building" ? "busy" : "caution"}>{device.detail}</Notice>
      )}
      <Facts facts={facts} />
    </div>
  );
}
