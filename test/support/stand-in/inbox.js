// core/agent/src/runtime-types.ts @16ece345
export class Inbox {
  nextTurn = []
  nextStep = []
  #session
  #events

  constructor(session, events) {
    this.#session = session
    this.#events = events
  }

  append(target, message) {
    this.#splice(target, this.#list(target).length, 0, [message])
  }

  replace(id, ...inserted) {
    const target = this.nextStep.some((message) => message.id === id) ? 'next-step' : 'next-turn'
    const start = this.#list(target).findIndex((message) => message.id === id)
    if (start < 0) return false
    const [message] = this.#splice(target, start, 1, inserted)
    this.#events.emit('agent/inbox/discarded', { message })
    return true
  }

  remove(id) {
    return this.replace(id)
  }

  claim(opensTurn, turn) {
    const steering = this.#splice('next-step', 0, this.nextStep.length, [])
    const claimed = [...steering, ...this.#splice('next-turn', 0, opensTurn ? 1 : 0, [])]
    for (const message of claimed) this.#events.emit('agent/inbox/claimed', { message, turn })
    return claimed
  }

  #list(target) {
    return target === 'next-turn' ? this.nextTurn : this.nextStep
  }

  #splice(target, start, removedCount, inserted) {
    if (removedCount + inserted.length === 0) return []
    this.#session.append('agent/inbox/spliced', { target, start, removedCount, inserted })
    return this.#list(target).splice(start, removedCount, ...inserted)
  }
}
