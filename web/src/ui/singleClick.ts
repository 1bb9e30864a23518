/** For a button whose first click changes what it does: the rest of a double click is ignored. */
export function singleClick(act: () => unknown) {
  return ({ detail }: { detail: number }) => {
    if (detail <= 1) act();
  };
}
