hotpotato_benchmark(tournament hotpotato::hotpotato)
