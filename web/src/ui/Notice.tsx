import { CircleAlert, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Prose } from "./Prose";

import "./Notice.css";

const ICONS = { info: Info, busy: LoaderCircle, caution: TriangleAlert, danger: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  title?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice notice--${tone}`} role={tone === "danger" ? "alert" : undefined}>
      <Icon aria-hidden />
      <p>
        {title && (
          <strong>
            <Prose>{title}</Prose>{" "}
          </strong>
        )}
        <Prose>{children}</Prose>
      </p>
    </div>
  );
}
