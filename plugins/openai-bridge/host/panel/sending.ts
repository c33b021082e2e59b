import { readFile } from 'node:fs/promises'
import type { Static } from 'typebox'
import { CodedError } from '../../../../kit/base/errors.ts'
import { checked } from '../../../../kit/base/schema.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import { commandNameIn, effectOfCommand, listCommands, runCommand } from '../../../../kit/dsh/node/commands.ts'
import { loadConversation } from '../../../../kit/dsh/node/controls.ts'
import { mayBeImage, storeImage, type StoredImage } from '../../../../kit/dsh/node/images.ts'
import { deliver } from '../../../../kit/dsh/node/inbox.ts'
import { Models } from '../../../../kit/dsh/node/models.ts'
import { newConversationId, type panelInputs } from '../../protocol.ts'
import { beginConversation } from '../begin-conversation.ts'
import type { Bridge } from '../bridge.ts'
import type { Rights } from '../devices/rights.ts'
import { imageTypeOf, locate } from '../files/browse.ts'
import { report } from '../log.ts'

type Outgoing = Static<typeof panelInputs.send>

/** One device's way into conversations. Whatever it repeats, after a reply that got lost, happens once. */
export class Sending {
  readonly #bridge: Bridge
  readonly #rights: Rights
  /** A repeat must not overtake the first try, nor a message reach a conversation that still has the wrong rights. */
  readonly #serial = new Serial()
  /** A message is known by the log, but a command leaves no id there. */
  readonly #commandIds = new Set<string>()

  constructor(bridge: Bridge, rights: Rights) {
    this.#bridge = bridge
    this.#rights = rights
  }

  create(conversationId: string, workspaceId: string): Promise<void> {
    return this.#serial.run(() => this.#create(conversationId, workspaceId))
  }

  send({ conversationId, messageId: id, text, files, delivery, workspaceId }: Outgoing): Promise<void> {
    return this.#serial.run(async () => {
      if (workspaceId) await this.#create(conversationId, workspaceId)
      if (delivery === 'send' && (await this.#isCommand(conversationId, text))) {
        if (!this.#commandIds.has(id)) await this.startCommand(conversationId, text)
        this.#commandIds.add(id)
        return
      }
      const images = await this.#imagesAmong(files, conversationId)
      const sender = this.#rights.senderIn(conversationId)
      await deliver(this.#bridge.ctx, conversationId, { id, text, images, delivery }, sender)
    })
  }

  /** Does not wait for its end, since a command can take minutes. Its result shows in the conversation. */
  async startCommand(conversationId: string, line: string): Promise<void> {
    const effect = effectOfCommand(line)
    if (effect === 'grants-full-access') {
      throw new CodedError('no-full-access', 'A phone can switch only between read-only and workspace-write')
    }
    if (effect !== 'compacts' && effect !== 'enters-plan-mode') this.#rights.requireTrust(conversationId)
    await loadConversation(this.#bridge.ctx, conversationId)
    runCommand(this.#bridge.ctx, conversationId, line).catch(report)
  }

  #create(conversationId: string, workspaceId: string): Promise<void> {
    return beginConversation(this.#bridge, checked(newConversationId, conversationId, 'conversationId'), workspaceId)
  }

  async #isCommand(conversationId: string, text: string): Promise<boolean> {
    const name = commandNameIn(text)
    if (name === undefined) return false
    return (await listCommands(this.#bridge.ctx, conversationId)).some((command) => command.name === name)
  }

  /** The text names every file, so one that cannot go as an image is not lost to the model. */
  async #imagesAmong(paths: string[], conversationId: string): Promise<StoredImage[]> {
    const { ctx, files, modelChoices } = this.#bridge
    if (!paths.some(imageTypeOf)) return []
    if (!(await new Models(ctx).limits(await modelChoices.current(conversationId))).acceptsImages) return []
    const images: StoredImage[] = []
    for (const given of paths) {
      const file = await locate(files, given).catch(() => undefined)
      const mediaType = file?.stats.isFile() ? imageTypeOf(file.path) : undefined
      if (!file || !mediaType || !mayBeImage(ctx, mediaType, file.stats.size)) continue
      const stored = await storeImage(ctx, { data: await readFile(file.path), mediaType }).catch(() => undefined)
      if (stored) images.push(stored)
    }
    return images
  }
}
