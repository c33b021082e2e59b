import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { withDeadline } from '../../../../kit/base/node/deadline.ts'
import type { Dispose } from '../../../../kit/base/observable.ts'
import type { AssembledLayer, EntryPoint, Layer, Occasion } from '../../../../kit/contracts/assembler.ts'
import { withoutTags } from '../../../../kit/dsh/node/prompt-section.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { Situation } from '../situation.ts'
import { BRIDGE, ENTRY_POINTS } from './entry-points.ts'

/** A layer that takes longer is left as the model last had it. */
const TIMEOUT_MS = 3000

export type OwnOccasion = Occasion & Situation

export interface OwnLayer extends Layer<OwnOccasion> {
  /** The setting that switches it for all conversations. */
  setting?: 'memory' | 'checkIn' | 'cliTools' | 'widgets'
}

/** The registry of layers and entry points, which both the prompt and the panel read. */
export class Assembler {
  readonly #layers = new Map<string, OwnLayer>()
  readonly #entryPoints = new Map(ENTRY_POINTS.map((entryPoint) => [entryPoint.name, entryPoint]))

  get layers(): OwnLayer[] {
    return [...this.#layers.values()]
  }

  readonly addLayer = (layer: OwnLayer): Dispose => addOnce(this.#layers, layer)

  readonly addEntryPoint = (entryPoint: EntryPoint): Dispose => addOnce(this.#entryPoints, entryPoint)

  entryPoint(name: string): EntryPoint {
    return this.#entryPoints.get(name) ?? BRIDGE
  }

  isRemote(entryPoints: string[]): boolean {
    return entryPoints.some((name) => this.entryPoint(name).isRemote)
  }

  occasion(situation: Situation, entryPoint: string): OwnOccasion {
    return { ...situation, entryPoint: this.entryPoint(entryPoint) }
  }

  assemble(occasion: OwnOccasion): Promise<AssembledLayer[]> {
    const off = switchedOff(occasion.choices, 'layer')
    const allowed = this.layers.filter(({ setting }) => !setting || occasion.settings[setting])
    return Promise.all(allowed.map((layer) => assembleOne(layer, occasion, !off.includes(layer.name))))
  }
}

async function assembleOne(layer: OwnLayer, occasion: OwnOccasion, isOn: boolean): Promise<AssembledLayer> {
  const assembled = { name: layer.name, source: '', text: '', isOn }
  const late = (): Error => new CodedError('timeout', `It took over ${TIMEOUT_MS} ms`)
  try {
    assembled.source = layer.source(occasion)
    const text = isOn ? await withDeadline(layer.text(occasion), TIMEOUT_MS, late) : ''
    return { ...assembled, text: withoutTags(text?.trim().toWellFormed() ?? '') }
  } catch (error) {
    return { ...assembled, fault: messageOf(error) }
  }
}

function addOnce<Item extends { name: string }>(registry: Map<string, Item>, item: Item): Dispose {
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(item.name) || registry.has(item.name)) {
    throw new CodedError('invalid', `"${item.name}" is taken, or is not lower-case words joined by hyphens`)
  }
  registry.set(item.name, item)
  return () => registry.delete(item.name)
}
