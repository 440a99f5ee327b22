parlour-profile 1
mistake 423763bc044a49ba game=brazilian position=B:Wf4,h4,c3,b2,d2,f2,h2,c1:Bh8,g7,f6,h6,a5,b4,a3 played=h6-g5 best=f6-g5 loss=400 day=20812 at=1798228612749 sum=7e17587e
mistake 0e9a51d3ab380ed1 game=othello position=---------------------------OX------XO---------------------------%20X played=c4 best=f5 loss=800 day=20812 at=1798228613806 sum=bdfb3a1e
end 2
