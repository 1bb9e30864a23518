import { FileIcon, Lock, LockOpen } from "lucide-react";
import { useState } from "react";
import { Button as AriaButton } from "react-aria-components";

import { Button } from "@/ui/Button";

import { FIELD_NAMES, SIDES } from "./choices";
import { fieldsInUse, operationOf } from "./request";
import type { Result } from "./results";
import type { WorkProps } from "./useWork";
import { unsaved } from "./work";
import "./KeptList.css";

const SHORT = 4;
const NAME_CHARACTERS = 40;

/** The results that were copied, moved or made from a file. A click brings one back. */
export function KeptList({ work, act, shown }: WorkProps & { shown: Result | undefined }) {
  const [isWhole, setWhole] = useState(false);
  const { kept } = work;
  if (kept.length === 0) return null;

  return (
    <section className="kept" aria-label="Kept">
      <div className="kept__head">
        <h2 className="legend">Kept</h2>
        <span className="note">until the page is closed</span>
        {kept.length > SHORT && (
          <Button
            label={isWhole ? "Show fewer" : `Show all ${kept.length}`}
            variant="quiet"
            onPress={() => setWhole(!isWhole)}
          />
        )}
      </div>
      <ol>
        {kept.slice(0, isWhole ? undefined : SHORT).map((result, index) => {
          const { file, data, direction } = result.recipe;
          const Icon = file ? FileIcon : direction === "encrypt" ? Lock : LockOpen;
          const [due] = unsaved(work, result);
          return (
            <li key={kept.length - index}>
              <AriaButton
                className="kept__result"
                aria-current={result === shown}
                onPress={() => result === shown || act({ type: "restore", result })}
              >
                <Icon aria-hidden />
                <bdi translate="no">
                  {file?.content.name ?? (data.slice(0, NAME_CHARACTERS).trim() || "Empty message")}
                </bdi>
                <span className="note">
                  {describe(result)}
                  {due && <span className="kept__due"> · {FIELD_NAMES[due.field]} not saved</span>}
                </span>
              </AriaButton>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function describe({ recipe }: Result): string {
  const uses = fieldsInUse(recipe);
  const operation = operationOf(recipe);
  return [
    uses.cipher && recipe.cipher.name,
    uses.mode && recipe.mode.toUpperCase(),
    operation !== "encrypt" && SIDES[operation].output,
  ]
    .filter(Boolean)
    .join(" ");
}
