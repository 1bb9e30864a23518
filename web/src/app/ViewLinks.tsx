import { ChartScatter, Keyboard } from "lucide-react";

import type { View } from "./views";

const VIEWS = [
  { id: "workbench", label: "Workbench", Icon: Keyboard },
  { id: "compare", label: "Compare", Icon: ChartScatter },
];

export function ViewLinks({ view }: { view: View }) {
  return (
    <nav className="app__views" aria-label="Views">
      {VIEWS.map(({ id, label, Icon }) => (
        <a key={id} href={`#${id}`} aria-current={id === view ? "page" : undefined}>
          <Icon aria-hidden />
          <span>{label}</span>
        </a>
      ))}
    </nav>
  );
}
