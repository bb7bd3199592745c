services:
  surefoot:
    build: .
    ports:
      - "2567:2567"
    volumes:
      - data:/data
      - ./maps:/maps:ro
    restart: unless-stopped

volumes:
  data:
