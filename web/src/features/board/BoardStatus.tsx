import { ChevronDown } from "lucide-react";
import { Button, Dialog, DialogTrigger, Popover } from "react-aria-components";

import { KIND_NAMES, useDevice } from "@/api/board";
import { useIsLocked } from "@/api/token";
import "@/ui/popover.css";

import { BoardDetails } from "./BoardDetails";
import "./BoardStatus.css";

/** Always says what is answering and how it is; opens on the details and the reset. */
export function BoardStatus() {
  const { data, isError } = useDevice();
  const isLocked = useIsLocked();
  const device = isError || isLocked ? undefined : data;
  const name = device ? KIND_NAMES[device.kind] : "Server";
  const state = device?.state ?? (isLocked ? "locked" : isError ? "away" : "connecting");

  return (
    <DialogTrigger>
      <Button className="board-status" data-state={state} aria-label={`Board: ${name} ${state}`}>
        <span className="board-lamp" />
        {name} <span className="note">{state}</span>
        <ChevronDown aria-hidden />
      </Button>
      <Popover className="popover" placement="bottom end" offset={6}>
        <Dialog className="board-details stack" aria-label="Board">
          {device ? (
            <BoardDetails summary={device} />
          ) : (
            <p>{isLocked ? "The server wants its token." : "The server has not answered."}</p>
          )}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
