export { InsidePanel } from "./InsidePanel";
