export { MismatchPanel } from "./MismatchPanel";
