import { Component, type ReactNode } from "react";

import { Curtain } from "@/kiosk/parts/Curtain";

const RETRY_MS = 5000;

/** Nobody is there to reload the page, so a screen that crashes says so and starts afresh. */
export class Recovery extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };
  private timer?: number;

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override componentDidCatch() {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.setState({ hasCrashed: false }), RETRY_MS);
  }

  override componentWillUnmount() {
    window.clearTimeout(this.timer);
  }

  override render() {
    return this.state.hasCrashed ? <Curtain title="That did not work" /> : this.props.children;
  }
}
