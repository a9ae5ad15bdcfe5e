words: {small: der die das}
