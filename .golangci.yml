version: "2"

run:
  build-tags: [soak, pictures]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    misspell:
      mode: restricted
    depguard:
      rules:
        net-knows-no-game:
          files: ["**/net/**"]
          deny:
            - { pkg: lanternfall/game, desc: the network knows nothing of the game }
            - { pkg: lanternfall/saves, desc: the network knows nothing of saves }
            - { pkg: lanternfall/ui, desc: the network knows nothing of the screens }
        audio-knows-no-game:
          files: ["**/audio/*.go", "**/audio/bank/**", "**/audio/audiotest/**", "**/audio/internal/**"]
          deny:
            - { pkg: lanternfall/game, desc: sound knows nothing of the game }
            - { pkg: lanternfall/ui, desc: sound knows nothing of the screens }
        game-knows-no-ui:
          files: ["**/game/**"]
          deny:
            - { pkg: lanternfall/ui, desc: the game knows nothing of the screens }
            - { pkg: lanternfall/audio, desc: the game knows nothing of sound }
            - { pkg: lanternfall/saves, desc: the game knows nothing of saves }
            - { pkg: lanternfall/net/mesh, desc: the game reaches the network through room.Network }
        pure-core:
          files: ["**/game/**", "**/net/messenger/**", "**/net/room/**", "**/net/wire/**", "!$test"]
          deny:
            - { pkg: os, desc: the core opens no file }
            - { pkg: net$, desc: the core opens no socket }
            - { pkg: crypto/rand, desc: the core is given its randomness }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]
