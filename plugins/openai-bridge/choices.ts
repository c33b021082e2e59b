// What the settings card and the panel both let the user pick.
import { modelKey } from '../../kit/dsh/model-key.ts'
import type { SandboxedPermission } from '../../kit/dsh/node/permissions.ts'
import { defineMessages } from '../../kit/ui/locale.ts'
import type { SelectOption } from '../../kit/ui/SelectSetting.tsx'
import type { ModelOption } from './protocol.ts'

export const choiceMessages = defineMessages(
  {
    model: 'Model',
    effort: 'Reasoning effort',
    defaultEffort: 'Default',
    permission: 'Access',
    permissions: { 'read-only': 'Read-only', 'workspace-write': 'Workspace write', 'full-access': 'Full access' },
    levels: { limited: 'Limited', trusted: 'Trusted' },
  },
  {
    model: '模型',
    effort: '思考强度',
    defaultEffort: '默认',
    permission: '权限',
    permissions: { 'read-only': '只读', 'workspace-write': '可写工作区', 'full-access': '完全访问' },
    levels: { limited: '受限', trusted: '信任' },
  },
)

export function permissionChoices(names: typeof choiceMessages.en): SelectOption<SandboxedPermission>[] {
  return (['read-only', 'workspace-write'] as const).map((value) => ({ value, label: names.permissions[value] }))
}

export function modelChoices(models: ModelOption[]): SelectOption<string>[] {
  const hasOneProvider = new Set(models.map(({ provider }) => provider)).size === 1
  return models.map((model) => ({
    value: modelKey(model),
    label: hasOneProvider ? model.name : `${model.name} (${model.providerName})`,
  }))
}

export function effortChoices(model: ModelOption | undefined): SelectOption<string>[] {
  return model?.efforts.map(({ id, name }) => ({ value: id, label: name })) ?? []
}
