steps:
  register: 97, 36
  summarise: 97, 128
