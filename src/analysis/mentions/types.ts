/** What the agent does with a path: it is sent to read it, runs it, writes it, or is only shown it as a specimen. */
export type Role = 'read' | 'run' | 'write' | 'specimen';

/**
 * How a role is known. A link or a parsed command is `structure`, which is hard evidence. The verb of the clause is an
 * `order`. A path that heads a list item or fills a table cell is an `entry`. Any other path is merely `named`.
 */
type Evidence = 'structure' | 'order' | 'entry' | 'named';

/** Whose file a path is. `tool` is any other program or skill, which cannot be checked from here. */
export type OwnerKind = 'skill' | 'sibling' | 'package' | 'project' | 'tool';

/** What a page does with one mention of a path. */
export interface Usage {
  role: Role;
  evidence: Evidence;
  /**
   * A `program` is what a command runs or reads out, and an `argument` is any other word of a command. `code` is a line
   * of a program in another language. `sample` is a comment, a link's text, or a block that is not there to be run.
   */
  place: 'link' | 'span' | 'prose' | 'program' | 'argument' | 'code' | 'sample';
  /** The owner that the clause, or the block of commands, gives the path. */
  saidOwner?: OwnerKind;
  /** The clause tells the agent to read or run it. A link without this may be a mere pointer. */
  isOrdered?: boolean;
  /** The clause gives it as the source of what it says, so the agent can go on without opening it. */
  isCited?: boolean;
  /** The clause tells what something else does with it, as in "the script reads", and asks nothing of the agent. */
  isDescribed?: boolean;
  /** The clause allows that the file is not there. */
  mayBeAbsent?: boolean;
}
