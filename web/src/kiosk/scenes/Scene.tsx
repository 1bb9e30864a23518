import type { ReactNode } from "react";

import "./Scene.css";

export interface SceneProps {
  /** The visitor's key, in hex. */
  secret: string;
  /** The button that leads on. */
  next: ReactNode;
}

export interface Words {
  /** The second half stands out. */
  title: readonly [string, string];
  lesson: string;
}

interface Props extends Words {
  controls: ReactNode;
  next: ReactNode;
  children: ReactNode;
}

/** Every scene: a headline that follows the action, the stage, and a row of controls. */
export function Scene({ title, lesson, controls, next, children }: Props) {
  return (
    <div className="scene">
      <div className="scene__words" role="status">
        <h2>
          {title[0]} <em>{title[1]}</em>
        </h2>
        <p>{lesson}</p>
      </div>
      <div className="scene__stage">{children}</div>
      <div className="scene__controls">
        {controls}
        {next}
      </div>
    </div>
  );
}
