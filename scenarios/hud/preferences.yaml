title: Picking a character in the preferences changes the avatar
tags: [hud, modals]
script:
  - expect: {hud.avatar.icon: ❓}
  - click: hud.avatar
  - click: hud.character.worker
  - expect: {hud.avatar.icon: 👷, hud.modal: preferences}
