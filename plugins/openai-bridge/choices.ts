// What the settings card and the panel both let the user pick.
import type { SandboxedPermission } from '../../kit/dsh/node/permissions.ts'
import { defineMessages } from '../../kit/ui/locale.ts'
import type { SelectOption } from '../../kit/ui/SelectSetting.tsx'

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
