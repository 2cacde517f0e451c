"""The house around the games: the lobby, record, room, devices, admin and languages."""
