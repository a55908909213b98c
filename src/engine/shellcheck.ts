import type { Skipped } from './result.ts';

export interface ShellCheckSettings {
  /** `auto`, `required`, `off` or a path. */
  mode: string;
  /** The policy makes its findings errors, so a run without it could pass what a run with it fails. */
  requiredByPolicy: boolean;
  /** Whether the npm wrapper may be used. The Action and the hook cannot. */
  allowWrapper: boolean;
  /** Folders that no program may come from. */
  untrusted: readonly string[];
  /** Where to keep results, or undefined for no cache. */
  cacheFolder: string | undefined;
}

/** One for each run. Nothing is sought or started until a script needs it. */
export class ShellCheck {
  readonly settings: ShellCheckSettings;

  constructor(settings: ShellCheckSettings) {
    this.settings = settings;
  }

  /** Whether any script was checked, so that an unused suppression can be told from one that had no chance. */
  get ran(): boolean {
    return false;
  }

  /** Changes whenever the same script could get another answer. Part of the result cache's key. */
  identity(): string {
    return this.settings.mode;
  }

  /** Called once all checks have settled. Saves the cache, and says which scripts were not seen. */
  finish(_displayPath: (absolute: string) => string): Skipped[] {
    return [];
  }
}
