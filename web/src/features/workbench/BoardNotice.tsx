import { useBuildStep, useDevice } from "@/api/board";
import { Notice } from "@/ui/Notice";

import type { Answer } from "./useAnswer";

const RETRYING = "The page keeps trying.";

interface Props {
  answer: Answer;
  cipherId: string | undefined;
}

/** Says why the board is not answering, while it is not. */
export function BoardNotice({ answer: { isPending, delay }, cipherId }: Props) {
  const { data: device, error } = useDevice();
  const buildStep = useBuildStep(isPending, cipherId);

  if (error) {
    return (
      <Notice tone="danger" title={error.message}>
        {RETRYING}
      </Notice>
    );
  }
  if (buildStep) return <Notice tone="busy">{buildStep}</Notice>;
  if (delay?.problem?.code === "build_failed") {
    return (
      <Notice tone="danger" title="This cipher's simulator could not be built.">
        {delay.message} {RETRYING} Meanwhile you can choose another cipher.
      </Notice>
    );
  }
  if (device?.state === "away" && (delay ?? !isPending)) {
    return (
      <Notice tone="danger" title="The board is away.">
        {device.detail} {RETRYING}
      </Notice>
    );
  }
  return (
    delay && (
      <Notice tone="caution">
        {delay.message} {RETRYING}
      </Notice>
    )
  );
}
