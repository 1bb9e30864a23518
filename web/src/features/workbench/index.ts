export type { FileRunnerProps, ToolsProps, WorkbenchHandle } from "./slots";
export { Workbench } from "./Workbench";
