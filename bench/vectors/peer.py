"""Trains gensim's skip-gram on one core: peer.py CORPUS OUTPUT OBJECTIVE EPOCHS. Prints the milliseconds."""

import sys
import time

from gensim.models.word2vec import LineSentence, Word2Vec

corpus, output, objective, epochs = sys.argv[1:]
started = time.perf_counter()
model = Word2Vec(
    LineSentence(corpus),
    sg=1,
    hs=int(objective != "negative"),
    negative=0 if objective == "hierarchical" else 5,
    vector_size=200,
    window=5,
    sample=1e-3,
    min_count=5,
    epochs=int(epochs),
    workers=1,
)
model.wv.save_word2vec_format(output, binary=True)
print(1000 * (time.perf_counter() - started))
