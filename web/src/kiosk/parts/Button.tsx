import { type ComponentProps, useState } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  onPress: () => void;
}

/**
 * Every button of the kiosk. It acts as a finger lands: a browser makes no click of touches that
 * overlap, and quick fingers lift in another order than they land. It takes the focus only from a
 * keyboard.
 */
export function Button({ onPress, ...props }: ButtonProps) {
  const [isDown, setIsDown] = useState(false);
  const lift = () => setIsDown(false);
  return (
    <button
      {...props}
      type="button"
      data-pressed={isDown || undefined}
      onPointerDown={({ button }) => {
        if (button !== 0 || props.disabled) return;
        setIsDown(true);
        onPress();
      }}
      onPointerUp={lift}
      onPointerLeave={lift}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ detail: clicks }) => {
        if (clicks === 0) onPress(); // by a key or a screen reader
      }}
    />
  );
}
