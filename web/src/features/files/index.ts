export { FilePanel } from "./FilePanel";
