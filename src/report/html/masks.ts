import type { Capabilities, WaivedError } from '../../approval/types.ts';
import { redact } from '../../util/secrets.ts';

export const oneLine = (text: string): string => text.replace(/\r?\n/g, ' ').trim();

// A manifest keeps a skill's words as they are. A report is passed around, so it masks the secrets among them.
export const maskCapabilities = (capabilities: Partial<Capabilities>): Partial<Capabilities> =>
  Object.fromEntries(
    Object.entries(capabilities)
      .filter(([, items]) => items.length > 0)
      .map(([kind, items]) => [kind, items.map((item) => redact(item))]),
  );

export const maskWaiver = (waiver: WaivedError): WaivedError => ({
  ...waiver,
  reason: waiver.reason && redact(waiver.reason),
});
