import { RotateCcw } from "lucide-react";
import { useState } from "react";

import { useDevices, useResetBoard } from "@/api/board";
import type { Device } from "@/api/types";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

const absences = (devices: Device[] = []) => devices.map(({ state }) => state === "away").join();

/** The reset, and its verdict for as long as no board has come or gone since. */
export function Reset({ label }: { label: string }) {
  const { data: devices, refetch } = useDevices();
  const [verdict, setVerdict] = useState<{ fault?: string; absences: string }>();
  if (verdict && verdict.absences !== absences(devices)) setVerdict(undefined);
  const reset = useResetBoard(async (error) => {
    const { data } = await refetch();
    setVerdict({ fault: error?.message, absences: absences(data) });
  });

  return (
    <>
      <Button
        icon={RotateCcw}
        label={label}
        isPending={reset.isPending}
        onPress={() => {
          setVerdict(undefined);
          reset.mutate();
        }}
      />
      {verdict?.fault ? (
        <Notice tone="danger">{verdict.fault}</Notice>
      ) : (
        <p className="note" role="status">
          {verdict
            ? "Wiped, and the self-test passed."
            : "A reset wipes the board and runs its self-test."}
        </p>
      )}
    </>
  );
}
