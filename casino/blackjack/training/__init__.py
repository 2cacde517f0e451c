"""Practice away from the table: lessons, flashcards, counting drills and the trip planner.

Pure, like the engine. The caller hands in the chart, the time and the source of chance.
"""
