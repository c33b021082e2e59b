import { Component, type ReactNode } from 'react'
import { messageOf } from '../base/errors.ts'
import { textsOf } from './locale.ts'
import { uiMessages } from './messages.ts'
import { Notice } from './Notice.tsx'

interface BoundaryProps {
  /** Shown after an error. The default names the error. */
  fallback?: ReactNode
  children: ReactNode
}

/** Keeps an error in rendering from taking the rest of the page with it. */
export class Boundary extends Component<BoundaryProps, { problem?: string }> {
  override state: { problem?: string } = {}

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) }
  }

  override render(): ReactNode {
    const { problem } = this.state
    if (problem === undefined) return this.props.children
    return this.props.fallback ?? <Notice tone="error">{`${textsOf(uiMessages).crashed} ${problem}`}</Notice>
  }
}
