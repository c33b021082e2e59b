// How a plugin adds to what the model knows, or brings a new surface. context-layer offers it.
import type { Cleanup } from '../dsh/context.ts'

export const ASSEMBLER_SERVICE = 'sidekickAssembler'

/** A surface that messages come from. Layers look at its traits, and never at its name. */
export interface EntryPoint {
  name: string
  /** What the model is told when a conversation that was last used elsewhere is continued here. */
  arrival: string
  /** The agent works on the project there, with a shell. */
  worksOnProject: boolean
  /** Someone is there to talk to at length. */
  isLeisurely: boolean
  showsWidgets: boolean
  /** The sender need not be at this computer, so what outlives the turn waits for a confirmation. */
  isRemote: boolean
}

export interface Occasion {
  conversationId: string
  workspace: string | undefined
  entryPoint: EntryPoint
}

export interface Layer<Given extends Occasion = Occasion> {
  /** Lower-case words joined by hyphens. */
  name: string
  /** Where the text comes from, for the user: a file, or a plugin's name. */
  source: (occasion: Given) => string
  /** Undefined where the layer does not apply. It runs at every turn, also for previews, so it must be quick. */
  text: (occasion: Given) => string | undefined | Promise<string | undefined>
  /** The text is a list whose lines stand alone, so a change can be told by its lines. */
  isUnordered?: boolean
  /** Whether a line that has left the text is untrue now. Without this, every such line is. */
  isRetracted?: (line: string, occasion: Given) => Promise<boolean>
  /** Runs at each turn in which the model has the text. */
  onSent?: (occasion: Given) => Promise<void>
}

export interface AssembledLayer {
  name: string
  source: string
  /** Empty where it has nothing to say, is switched off or has failed. */
  text: string
  isOn: boolean
  fault?: string
}

export interface AssemblerService {
  /** Every layer, in the order of the prompt, for a loaded conversation. */
  assemble: (conversationId: string, entryPoint: string) => Promise<AssembledLayer[]>
  addLayer: (layer: Layer) => Cleanup
  /** Messages reach it by a `Sender` with this `entryPoint`. */
  addEntryPoint: (entryPoint: EntryPoint) => Cleanup
}
