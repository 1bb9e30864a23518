import { type ReactNode, useCallback, useState } from "react";

/** Tells a chart how wide to be, in sixteenths of a rem, so that its text is the page's size. */
export function Fitted({ children }: { children: (width: number) => ReactNode }) {
  const [width, setWidth] = useState(0);
  const watch = useCallback((box: HTMLDivElement) => {
    const measure = () => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setWidth(Math.round((16 * box.clientWidth) / rem));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return <div ref={watch}>{width > 0 && children(width)}</div>;
}
