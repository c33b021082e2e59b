import { defineMessages } from '../../../../kit/ui/locale.ts'

export const pairingMessages = defineMessages(
  {
    title: 'Pair this device',
    revoked: 'This device is no longer paired.',
    howTo: 'On the computer, open Settings, then Sidekick, and press “Show QR code”. Scan it, or type its code here.',
    pairingCode: 'Pairing code',
    pair: 'Pair',
    typeDesktopCode: 'This device is limited. Type the code that DSH now shows on the computer.',
    oneTimeCode: 'Code from the computer',
    confirm: 'Confirm',
    newCode: 'New code',
    unlockTitle: 'Unlock this conversation',
    unlocked: 'Unlocked for an hour',
  },
  {
    title: '配对此设备',
    revoked: '此设备的配对已被撤销。',
    howTo: '在电脑上打开“设置”里的 Sidekick，点“显示二维码”。扫码，或在这里输入配对码。',
    pairingCode: '配对码',
    pair: '配对',
    typeDesktopCode: '此设备受限。请输入电脑上 DSH 页面现在显示的验证码。',
    oneTimeCode: '电脑上的验证码',
    confirm: '确认',
    newCode: '重新获取',
    unlockTitle: '解锁此对话',
    unlocked: '已解锁一小时',
  },
)
