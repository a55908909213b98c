/** What a skill can do, as far as its text shows. Each list is sorted bytewise and has no repeats. */
export interface Capabilities {
  /** Granted by `allowed-tools`. */
  tools: string[];
  /** Programs run by scripts and shell fences. */
  commands: string[];
  /** Network hosts contacted. */
  hosts: string[];
  /** Environment variables read. */
  variables: string[];
  /** Third-party Python and npm packages imported. */
  imports: string[];
  /** Commands that run when the skill loads: hooks and shell injection. */
  onLoad: string[];
}
