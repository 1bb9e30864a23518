import { render } from "@testing-library/react";
import { expect, test } from "vitest";

import { Notice } from "./Notice";

test("what the server puts between backticks is shown as code", () => {
  const { container } = render(
    <Notice tone="danger" title="Run `speckbox doctor`.">
      Or use `xxd -p`. A lone ` stays.
    </Notice>,
  );
  const code = Array.from(container.querySelectorAll("code"), (part) => part.textContent);
  expect(code).toEqual(["speckbox doctor", "xxd -p"]);
  expect(container.textContent).toBe("Run speckbox doctor. Or use xxd -p. A lone ` stays.");
});
