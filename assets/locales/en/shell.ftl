## Names that Culica gives

# Whoever has not said who they are.
name-guest = Guest
name-computer = Computer
name-computer-at-full-strength = Computer, full strength
name-computer-at-level = Computer, level { $level }
name-computer-at-rating = Computer, rating { $rating }
name-numbered-computer = Computer { $number }
name-player = Player { $number }
# A place at a game of CuBar, and the name of whoever sits there.
name-seat = Seat { $number }
